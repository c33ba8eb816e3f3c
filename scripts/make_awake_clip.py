"""Remake the black, silent clip that keeps Safari awake. It needs ffmpeg."""

import subprocess
from pathlib import Path

CLIP = Path(__file__).resolve().parents[1] / "page" / "lib" / "awake.mp4"
PICTURE = "-f lavfi -i color=black:size=64x64:rate=1"
SILENCE = "-f lavfi -i anullsrc=sample_rate=8000:channel_layout=mono"
CODECS = "-c:v libx264 -profile:v baseline -pix_fmt yuv420p -c:a aac"
FILE = "-t 20 -movflags +faststart -fflags +bitexact -flags +bitexact"

if __name__ == "__main__":
    arguments = " ".join([PICTURE, SILENCE, CODECS, FILE]).split()
    subprocess.run(["ffmpeg", "-y", "-loglevel", "error", *arguments, str(CLIP)], check=True)

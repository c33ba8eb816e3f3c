"""Happy Turkey Day (快樂感恩節): eat a varied diet, but do not be the fattest."""

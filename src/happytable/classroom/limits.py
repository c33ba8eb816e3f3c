"""How large a class may be, and how long a lesson. docs/teachers.md lists these."""

MAX_PUPILS = 60
MAX_PUPIL_NUMBER = 99
"""Many schools number the girls from 21 or 31, so the numbers run higher than the count."""
MAX_NAME_LENGTH = 20
MAX_PUPILS_PER_DEVICE = 4
MAX_TEACHER_DEVICES = 8
MAX_RUSHES = 100
MAX_CONNECTIONS = 200
"""Beyond so many pages, only the teacher's and the pupils' own devices are let in."""
SAME_LESSON_SECONDS = 28800
"""After these eight hours with nothing happening, a lesson is over, whether or not the teacher ended it."""

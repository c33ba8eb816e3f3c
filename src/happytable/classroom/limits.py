"""How large a class may be, and how long a lesson. docs/teachers.md lists these."""

MOST_PUPILS = 60
HIGHEST_NUMBER = 99
"""Many schools number the girls from 21 or 31, so the numbers run higher than the count."""
LONGEST_NAME = 20
MOST_ON_A_DEVICE = 4
MOST_TEACHERS_DEVICES = 8
MOST_RUSHES = 100
MOST_CONNECTIONS = 200
"""Beyond so many pages, only the teacher's and the pupils' own devices are let in."""
SAME_LESSON_SECONDS = 28800
"""After these eight hours with nothing happening, a lesson is over, whether or not the teacher ended it."""

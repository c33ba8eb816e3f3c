// As in classroom/limits.py.

export const MAX_PUPILS = 60;
export const MAX_PUPIL_NUMBER = 99;
export const MAX_NAME_LENGTH = 20;
export const MAX_PUPILS_PER_DEVICE = 4;
export const SAME_LESSON_SECONDS = 28800;

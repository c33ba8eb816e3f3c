// As in classroom/limits.py.

export const MOST_PUPILS = 60;
export const HIGHEST_NUMBER = 99;
export const LONGEST_NAME = 20;
export const MOST_ON_A_DEVICE = 4;
export const SAME_LESSON_SECONDS = 28800;

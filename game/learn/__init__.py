"""Lessons: one idea each, learnt by playing a few cards."""

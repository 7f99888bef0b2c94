"""Grades a class. The grader is this process, and each entrant has one of its own."""

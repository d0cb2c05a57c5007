"""Recorded results: predictions with their report, kept under anchors/."""

"""Styles, scripts and pictures: joined, hashed and compressed at the start, then served."""

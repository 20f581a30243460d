"""Simulated people, who play over real websockets and note what they are shown and when."""

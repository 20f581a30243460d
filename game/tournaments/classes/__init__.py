"""What a class adds to a tournament: given names, and the teacher's grid."""

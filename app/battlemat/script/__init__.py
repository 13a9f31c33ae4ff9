"""`battlemat script`: JSON Lines requests in, one JSON reply a line out."""

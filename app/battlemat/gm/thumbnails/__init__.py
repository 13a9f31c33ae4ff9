"""Small pictures of maps, creatures and props, and the list that shows them."""

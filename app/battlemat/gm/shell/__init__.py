"""The frame round the map: menus, bars and the side panel."""

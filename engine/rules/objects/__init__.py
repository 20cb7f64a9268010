"""Objects, walls, machines and bystanders, and the powers that get round them."""

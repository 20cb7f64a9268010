"""What free play is made of: situations, and the tasks and fights that come of them."""

"""What a GM types, into edits and actions. Each reader raises Refused with advice, and changes nothing."""

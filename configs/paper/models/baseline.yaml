# The baseline of every table: no control of the level.

levels:
  control: none

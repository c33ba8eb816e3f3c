"""The market in real time: the referee, the limits, the bots' reflexes, and what is kept from view."""

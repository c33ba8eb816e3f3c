"""Mom's Happy Hours (限時優惠): spot a card one step from the basket, and grab the basket first."""

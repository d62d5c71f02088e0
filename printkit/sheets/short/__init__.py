"""What the one-page sheet, the pamphlet and the pocket zine are made of."""

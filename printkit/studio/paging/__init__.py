"""The pages that the studio shows, and what stands where on them."""

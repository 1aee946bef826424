"""OCM-StyleGAN2-ADA, from the published methods."""

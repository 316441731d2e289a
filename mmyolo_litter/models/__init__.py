"""Networks, losses and assigners. ``mmyolo_litter.registry`` registers them with MMYOLO."""

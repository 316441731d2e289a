"""Items on the ground, from drone photos, phone photos and orthomosaics."""

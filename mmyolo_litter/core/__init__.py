"""What every part shares: boxes, pictures, detections and output files. It imports no torch."""

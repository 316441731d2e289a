"""From detections to a survey: items an hour past a fixed camera, or items on a map."""

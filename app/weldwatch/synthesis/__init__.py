"""More images of a rare defect, each with the welds that it was made from. It needs no torch."""

"""The desk: the page, its API and the clips. It is a process of its own, so that none of it can delay a frame."""

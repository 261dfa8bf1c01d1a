"""Everything heard: the speech queue, the voices and the sound cues."""

leave-title = Leave this game?
leave-accept = Leave it
not-saved = The game could not be saved: { $cause }

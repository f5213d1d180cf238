"""Paints the art under assets/. The build reads only the files this writes."""

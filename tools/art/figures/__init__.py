"""The miniatures' models, and the baking of them into assets/figures.

In a model +x is forward, +y the figure's right and +z up, and one unit is one cell.
"""

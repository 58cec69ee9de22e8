"""One panel of a screen that has others over its board."""

from gambeson.ui.kit.layout import layout_faults


def on_panel(scene, label):
    """The panel with this label, and then whatever lies on it."""
    widgets = scene.controls.widgets
    panel = next(each for each in widgets if each.label == label)
    return [each for each in widgets[widgets.index(panel) :] if each.rect.colliderect(panel.rect)]


def panel_faults(scene, *labels):
    widgets = [each for label in labels for each in on_panel(scene, label)]
    return layout_faults(widgets, scene.app.painter, scene.app.view)

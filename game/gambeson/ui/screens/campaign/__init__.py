"""The campaign's screens. `gambeson.campaign` holds its rules."""

from gambeson.ui.screens.campaign.journey import open_campaign

__all__ = ["open_campaign"]

"""The campaign's screens. `gambeson.campaign` holds its rules."""

from gambeson.ui.campaign.journey import open_campaign

__all__ = ["open_campaign"]

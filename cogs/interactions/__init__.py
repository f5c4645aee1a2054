"""Clicks, menus and reactions: from a control's id to a request."""

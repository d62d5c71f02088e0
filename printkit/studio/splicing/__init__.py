"""Making a form's changes in the text, so that its comments, order and spelling survive."""

"""One self-contained page that shows where actions came from."""

from pab.tracing.page.render import check_page_path, conversation_data, write_page

__all__ = ["check_page_path", "conversation_data", "write_page"]

class WebToolsError(Exception):
    """A method or the bridge failed. The message names the cause and the next step. `call` gives a result instead."""

    def __init__(
        self, message: str, code: str = "internal", retryable: bool = False, status: int | None = None
    ) -> None:
        super().__init__(message)
        self.code = code
        """One of webtools' error codes, such as `invalid_config`."""
        self.retryable = retryable
        """Whether the same call may succeed later."""
        self.status = status
        """The HTTP status, where a reply caused the failure."""

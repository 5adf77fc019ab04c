class WebToolsError(Exception):
    """The bridge could not be started, refused its options or died. A tool's own failure is a result instead."""

    def __init__(self, message: str, code: str = "internal") -> None:
        super().__init__(message)
        self.code = code
        """One of webtools' error codes, such as `invalid_config`."""

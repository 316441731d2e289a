"""The error that stands for a mistake the user can put right."""


class UserError(Exception):
    """Names a file or setting and what is wrong with it. Commands print it without a traceback."""


class ClassMismatch(UserError):
    """A model and its data name their classes differently."""

"""The names of types that several modules share."""

from typing import Any, SupportsFloat, Union

from numpy.typing import NDArray

Value = Union[SupportsFloat, str]
"""A setting's value: a number, a boolean or a string. NumPy's scalars count too."""

Columns = dict[str, NDArray[Any]]
"""Arrays of one length by their names, as `pandas.DataFrame` takes them."""

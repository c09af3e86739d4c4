"""A row: one byte from each lane, which compiled code works on whole, in the processor's vectors.

`games.held[seat, EACH]` is a row where `games.held[seat, lane]` is a byte. Its sums wrap as bytes
do, and a comparison gives a row of ones and zeros. A number stands for a row that is full of it.
The lanes cannot branch apart, so a condition is masked in by `when`, `unless` or `either`.
"""

import operator
from collections.abc import Callable
from enum import Enum
from typing import Any

from llvmlite import ir
from numba import extending, types

from warwidget.simulator.lanes import LANES
from warwidget.simulator.machine import INLINED, inlined

Row = Any


class _Lanes(Enum):
    EACH = 0


EACH = _Lanes.EACH

# numba's annotations leave these out, or miscount their arguments.
_numba: Any = extending
_intrinsic: Callable[[Callable[..., Any]], Any] = _numba.intrinsic


class _RowType(types.Type):
    pass


_ROW, _VECTOR = _RowType("row"), ir.VectorType(ir.IntType(8), LANES)
_numba.register_model(_RowType)(
    lambda manager, kind: _numba.models.PrimitiveModel(manager, kind, _VECTOR)
)


def _as(wanted: Any, context: Any, builder: Any, kind: Any, value: Any) -> Any:
    """`value` as a row or as a byte."""
    if kind == _ROW:
        return value
    value = context.cast(builder, value, kind, types.uint8)
    if wanted != _ROW:
        return value
    first = builder.insert_element(_VECTOR(None), value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))


def _define(name: str, build: Callable[..., Any]) -> None:
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        given = zip(signature.args, values, strict=True)
        return build(builder, *(_as(_ROW, context, builder, *each) for each in given))

    def result(left: Any, right: Any) -> Any:
        return _ROW if _ROW in (left, right) else None

    function = getattr(operator, f"__{name}__")
    _numba.type_callable(function)(lambda context: result)
    for other in (_RowType, types.Integer, types.Boolean):
        _numba.lower_builtin(function, _RowType, other)(lower)
        if other is not _RowType:
            _numba.lower_builtin(function, other, _RowType)(lower)


def _comparison(sign: str) -> Callable[..., Any]:
    return lambda builder, *rows: builder.zext(builder.icmp_unsigned(sign, *rows), _VECTOR)


_SUMS = {"add": "add", "sub": "sub", "mul": "mul", "floordiv": "udiv", "mod": "urem"}
for _name, _instruction in (_SUMS | {"and": "and_", "or": "or_", "xor": "xor"}).items():
    _define(_name, getattr(ir.IRBuilder, _instruction))
    _define(f"i{_name}", getattr(ir.IRBuilder, _instruction))
for _name, _sign in {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}.items():
    _define(_name, _comparison(_sign))


def _address(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(data, _VECTOR.as_pointer())


@_intrinsic
def _load(context: Any, array: Any) -> Any:
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, array, values[0]), align=1)

    return (_ROW(array), lower) if array.dtype == types.uint8 else None


@_intrinsic
def _store(context: Any, array: Any, value: Any) -> Any:
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> None:
        whole = _as(_ROW, context, builder, value, values[1])
        builder.store(whole, _address(context, builder, array, values[0]), align=1)

    return (types.none(array, value), lower) if array.dtype == types.uint8 else None


def _is_each(index: Any) -> bool:
    return getattr(index, "instance_class", None) is _Lanes


def _ends_with_each(index: Any) -> bool:
    return isinstance(index, types.Tuple) and any(map(_is_each, index.types[-1:]))


def _read(array, index):  # type: ignore[no-untyped-def] # numba wants a lambda's very signature
    if _is_each(index):
        return lambda array, index: _load(array)
    if _ends_with_each(index):
        return lambda array, index: _load(array[index[:-1]])


def _write(array, index, value):  # type: ignore[no-untyped-def]
    if _is_each(index):
        return lambda array, index, value: _store(array, value)
    if _ends_with_each(index):
        return lambda array, index, value: _store(array[index[:-1]], value)


_numba.overload(operator.getitem, jit_options=INLINED)(_read)
_numba.overload(operator.setitem, jit_options=INLINED)(_write)


@_intrinsic
def row(context: Any, value: Any) -> Any:
    """A row that is full of one number."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _as(_ROW, context, builder, value, values[0])

    return _ROW(value), lower


def _choice(*kinds: Any, arrange: Callable[..., Any]) -> Any:
    """A single instruction. As a function, each mix of types would be compiled apart."""
    result = _ROW if _ROW in kinds else types.uint8

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        given = zip(kinds, values, strict=True)
        condition, *rest = (_as(result, context, builder, *each) for each in given)
        zero = condition.type(None)
        return builder.select(builder.icmp_unsigned("!=", condition, zero), *arrange(*rest, zero))

    return result(*kinds), lower


@_intrinsic
def either(context: Any, condition: Any, yes: Any, no: Any) -> Any:
    """`yes if condition else no`, for rows or bytes."""
    return _choice(condition, yes, no, arrange=lambda yes, no, zero: (yes, no))


@_intrinsic
def when(context: Any, condition: Any, value: Any) -> Any:
    return _choice(condition, value, arrange=lambda value, zero: (value, zero))


@_intrinsic
def unless(context: Any, condition: Any, value: Any) -> Any:
    return _choice(condition, value, arrange=lambda value, zero: (zero, value))


@inlined
def least(a: Row, b: Row) -> Row:
    return either(a < b, a, b)


@inlined
def has(seats: Row, seat: int) -> Row:
    return seats & 1 << seat != 0


@inlined
def several(seats: Row) -> Row:
    return seats & seats - 1 != 0

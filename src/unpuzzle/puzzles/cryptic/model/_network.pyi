class Network:
    """`widths` has a byte for the inputs and for each layer.

    `numbers` has each layer's biases and then a row of weights for each of its inputs, as floats.
    """

    def __init__(self, widths: bytes | memoryview, numbers: bytes | memoryview) -> None: ...
    def __call__(self, inputs: list[float]) -> float: ...

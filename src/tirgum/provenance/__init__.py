"""What made each result: its settings, inputs and code. A result that they no longer fit reruns."""

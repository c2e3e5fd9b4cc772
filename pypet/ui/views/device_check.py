"""The "check this device" panel in settings."""

from pypet.ui.state import Device
from pypet.ui.widgets.parts import button, note, row, section
from pypet.ui.widgets.tree import Node, el


def device_check(device: Device) -> Node:
    return section(
        "Is something wrong?",
        note(
            "This times the brain and looks at storage, threads and sensors. The report names "
            "your browser, and holds nothing about you or your pet. It is sent nowhere."
        ),
        row(
            button("check this device", "check_device", off=device.checking),
            button("copy the report", "copy_report") if device.report else None,
        ),
        el(
            "div",
            note("Checking…") if device.checking else None,
            el("pre", device.report) if device.report else None,
            role="status",
        ),
    )

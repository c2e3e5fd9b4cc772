"""What is pulled up over a sleeper in each bed."""

QUILTS: dict[str, str] = {
    "boat bed quilt": """
        .OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO.
        OwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwO
        OwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwO
        OyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyO
        OyybybyyyybybyyyybybyyyybybyyyybybyyO
        OyyybyyyyyybyyyyyybyyyyyybyyyyyybyyyO
        OYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYO
        OYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYO
        .OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO.
    """,
    "berry bed quilt": """
        .UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU.
        UwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwU
        UwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwU
        UpppgppppppgppppppgppppppgppppppgpppU
        UpprrrpppprrrpppprrrpppprrrpppprrrppU
        UppprpppppprpppppprpppppprpppppprpppU
        UuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuU
        UuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuU
        .UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUU.
    """,
    "moon bed quilt": """
        .DDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDD.
        DwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwD
        DwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwD
        DvvvyvvvvvvyvvvvvvyvvvvvvyvvvvvvyvvvD
        DvvyyyvvvvyyyvvvvyyyvvvvyyyvvvvyyyvvD
        DvvvyvvvvvvyvvvvvvyvvvvvvyvvvvvvyvvvD
        DVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVD
        DVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVVD
        .DDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDD.
    """,
}

"""The kinds of brain. Training, the export, the commands and the app's choice all read this."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class BaseModel:
    """An Apache-2.0 Llama on the Hugging Face hub, with the SHA-256 of each file that is used."""

    name: str
    revision: str
    sha256: Mapping[str, str]


@dataclass(frozen=True)
class Needs:
    """What a device must have to be given a brain unasked, and to keep it."""

    memory_gb: float = 0
    cores: int = 1
    any_phone: bool = True
    """If not, it is for computers and for large Android phones and tablets."""
    reply_ms: int = 0
    """A reply that takes longer is slow."""


@dataclass(frozen=True)
class BrainKind:
    base: BaseModel | None
    """What its adapter is trained on. With none, the whole model is trained from nothing."""
    layer_steps: float
    head_steps: float
    """How many steps the export cuts a row's root mean square into. Fewer deflate smaller."""
    sizes: Mapping[str, int] = field(default_factory=dict)
    """Of a model with no base. A base model's are in its config.json."""
    needs: Needs = field(default=Needs(), repr=False)
    """Left out of the repr, which keys the export's cache."""


_SMOLLM2_360M = BaseModel(
    "HuggingFaceTB/SmolLM2-360M-Instruct",
    "a10cc1512eabd3dde888204e902eca88bddb4951",
    {
        "config.json": "224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee",
        "tokenizer.json": "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
        "model.safetensors": "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e",
    },
)

_SMOLLM2_135M = BaseModel(
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "12fd25f77366fa6b3b4b768ec3050bf629380bac",
    {
        "config.json": "8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a",
        "tokenizer.json": "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
        "model.safetensors": "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
    },
)

BRAINS = {
    "full": BrainKind(
        _SMOLLM2_360M,
        layer_steps=4.7,
        head_steps=8,
        needs=Needs(memory_gb=8, cores=2, any_phone=False, reply_ms=10_000),
    ),
    "light": BrainKind(
        _SMOLLM2_135M, layer_steps=4.8, head_steps=8, needs=Needs(memory_gb=2, reply_ms=20_000)
    ),
    "pocket": BrainKind(
        None,
        layer_steps=10,
        head_steps=14,
        sizes={"layers": 6, "width": 256, "heads": 4, "kv_heads": 2, "feed_width": 640},
    ),
}
"""The best and largest first. The last is small enough to fetch without asking."""

BEST, *_, SMALLEST = BRAINS

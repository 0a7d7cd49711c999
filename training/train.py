"""Trains the model that reads cells, and writes it to skat/photo/cells.onnx.

python -m training.train FOLDER [STEPS]
"""

import pickle
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from skat.photo.cells import ABOVE, FRAME, LINE, SIGNS, STRIDE, side_by_side

MODEL = Path(__file__).parent.parent / "skat/photo/cells.onnx"
STRIPS, STRIP = 12, 400  # in a step, and how wide each is
STEPS = 12_000
Sample = tuple[np.ndarray, str]


def _layer(inputs: int, outputs: int, kernel: tuple[int, int], stride: tuple[int, int] = (1, 1)) -> nn.Module:
    padding = kernel[0] // 2 * (kernel[0] % 2), kernel[1] // 2
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False), nn.BatchNorm2d(outputs), nn.ReLU()
    )


class CellReader(nn.Module):  # type: ignore[misc]
    """For each frame of a strip, how likely each sign is, as logits."""

    def __init__(self) -> None:
        super().__init__()
        self.shapes = nn.Sequential(
            _layer(1, 24, (5, 5), (2, 2)),
            _layer(24, 48, (3, 3), (2, 1)),
            _layer(48, 64, (3, 3), (1, 2)),
            _layer(64, 80, (3, 3), (2, 1)),
            _layer(80, 128, (4, 3)),
        )
        self.neighbours = nn.ModuleList([_layer(128, 128, (1, 5)), _layer(128, 128, (1, 5))])
        self.signs = nn.Conv2d(128, len(SIGNS) * STRIDE // FRAME, 1)

    def forward(self, strips: Tensor) -> Tensor:
        seen = self.shapes(strips)
        for layer in self.neighbours:
            seen = seen + layer(seen)
        return self.signs(seen).permute(0, 2, 3, 1).reshape(-1, len(SIGNS))


def _batches(samples: list[Sample], dice: np.random.Generator) -> Iterator[list[list[Sample]]]:
    while True:
        batch: list[list[Sample]] = [[]]
        width = STRIDE
        for sample in (samples[place] for place in dice.permutation(len(samples))):
            if (width := width + sample[0].shape[1] + STRIDE) > STRIP:
                if len(batch) == STRIPS:
                    yield batch
                    batch = []
                batch.append([])
                width = sample[0].shape[1] + 2 * STRIDE
            batch[-1].append(sample)


def _read(model: CellReader, batch: list[list[Sample]]) -> list[Tensor]:
    """Each cell's frames."""
    strips, places = np.zeros((len(batch), 1, LINE + 2 * ABOVE, STRIP), np.float32), []
    for row, samples in enumerate(batch):
        strip, frames = side_by_side([cut for cut, _text in samples])
        strips[row, 0, :, : strip.shape[1]] = strip / 255
        places += [(row * STRIP // FRAME + each.start, each.stop - each.start) for each in frames]
    answers = model(torch.from_numpy(strips).contiguous(memory_format=torch.channels_last))
    starts, lengths = torch.tensor(places).T
    answers = answers.log_softmax(-1)
    return [answers[(starts + torch.arange(lengths.max())[:, None]).clamp(max=len(answers) - 1)], lengths]


def _loss(model: CellReader, batch: list[list[Sample]]) -> Tensor:
    texts = [text for samples in batch for _cut, text in samples]
    signs, (frames, lengths) = torch.tensor([SIGNS.index(sign) for sign in "".join(texts)]), _read(model, batch)
    sizes = torch.tensor(list(map(len, texts)))
    return nn.functional.ctc_loss(frames, signs, lengths, sizes, reduction="sum", zero_infinity=True) / len(texts)


@torch.no_grad()  # type: ignore[untyped-decorator]
def _share_right(model: CellReader, samples: list[Sample]) -> float:
    model.eval()
    right = []
    for _, batch in zip(range(60), _batches(samples, np.random.default_rng(0)), strict=False):
        frames, lengths = _read(model, batch)
        texts = (text for each in batch for _cut, text in each)
        for best, length, text in zip(frames.argmax(-1).T.tolist(), lengths, texts, strict=True):
            right.append("".join(SIGNS[sign] for sign, _run in groupby(best[:length]) if sign) == text)
    model.train()
    return float(np.mean(right))


def _export(model: CellReader) -> None:
    strip, widths = torch.zeros(1, 1, LINE + 2 * ABOVE, STRIP), {"strip": {3: "width"}, "signs": {0: "frames"}}
    names = {"input_names": ["strip"], "output_names": ["signs"]}
    torch.onnx.export(model.eval(), (strip,), MODEL, **names, dynamic_axes=widths, dynamo=False)
    model.train()


def train(folder: Path, steps: int) -> None:
    training, tuning = (
        [sample for file in sorted(folder.glob(f"{use}-*.cells")) for sample in pickle.loads(file.read_bytes())]
        for use in ("training", "tuning")
    )
    torch.manual_seed(0)
    torch.backends.mkldnn.enabled = False  # slower for a model as small as this
    model = CellReader().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps, pct_start=0.08)
    for step, batch in zip(range(1, steps + 1), _batches(training, np.random.default_rng(0)), strict=False):
        optimiser.zero_grad()
        _loss(model, batch).backward()
        nn.utils.clip_grad_norm_(model.parameters(), 2)
        optimiser.step()
        schedule.step()
        if step % 1000 == 0 or step == steps:
            print(f"step {step}: {_share_right(model, tuning):.1%} of the tuning cells are right", flush=True)
            _export(model)


if __name__ == "__main__":
    train(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else STEPS)

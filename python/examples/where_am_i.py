"""Trains a small network to tell its position from one picture of a scene, and plots its guesses on the map.

yendor render examples/palace.cub --policy explore --random-start --rollouts 100 --steps 200 \
    --size 48x48 -o walks.tar
"""

import matplotlib.pyplot as plt
import numpy as np
import torch
import webdataset
from torch import nn

import yendor.data

EPOCHS = 12
torch.manual_seed(0)
samples = list(webdataset.WebDataset("walks.tar", shardshuffle=False).decode(yendor.data.decode))
frames = [sample["json"] for sample in samples]
pictures = torch.from_numpy(np.stack([sample["color.png"] for sample in samples])).permute(0, 3, 1, 2)
places = torch.tensor([[frame["camera"]["x"], frame["camera"]["y"]] for frame in frames])
# Neighbouring frames look alike, so whole runs are held out.
is_unseen = torch.tensor([frame["run"] % 10 == 0 for frame in frames])
seen, unseen = (~is_unseen).nonzero()[:, 0], is_unseen.nonzero()[:, 0]
middle, spread = places[seen].mean(0), places[seen].std(0)


def block(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Conv2d(inputs, outputs, 3, 2, 1), nn.BatchNorm2d(outputs), nn.ReLU())


head = (nn.Flatten(), nn.LazyLinear(256), nn.ReLU(), nn.Linear(256, 2))
model = nn.Sequential(block(3, 16), block(16, 32), block(32, 64), *head)
model(pictures[:2] / 255)
optimizer = torch.optim.AdamW(model.parameters())
batches = [batch for _ in range(EPOCHS) for batch in seen[torch.randperm(len(seen))].split(128)]
schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 3e-3, total_steps=len(batches))
for batch in batches:
    optimizer.zero_grad()
    (model(pictures[batch] / 255) * spread + middle - places[batch]).norm(dim=1).mean().backward()
    optimizer.step()
    schedule.step()

with torch.no_grad():
    guesses = model.eval()(pictures[unseen] / 255) * spread + middle
error, blind = ((guess - places[unseen]).norm(dim=1).median() for guess in (guesses, middle))
print(f"Median error on unseen runs: {error:.2f} cells. Guessing the middle: {blind:.2f}.")

with yendor.YendorEnv("scene", scene="examples/palace.cub") as env:
    env.reset()
    cells = env.map()
plt.imshow(np.isin(cells, (7, 9)), cmap="Greys", vmax=2, extent=(0, cells.shape[1], cells.shape[0], 0))
true, guessed = places[unseen][::10], guesses[::10]
plt.plot(*torch.stack([true, guessed]).permute(2, 0, 1), color="tab:orange", linewidth=0.6)
plt.scatter(*true.T, s=8, label="Where it was", zorder=3)
plt.scatter(*guessed.T, s=8, label="Its guess", zorder=3)
plt.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2)
plt.savefig("where_am_i.png", dpi=110, bbox_inches="tight")

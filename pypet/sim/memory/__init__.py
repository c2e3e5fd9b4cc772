"""What the pet knows of its owner: filing it, finding it again, and forgetting it."""

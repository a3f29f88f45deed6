//! Long work that is written as one straight `async` block, and run a budget at a time.

use crate::budget::Budget;
use crate::error::{Result, fail};
use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

pub struct Job<T> {
    work: Option<Pin<Box<dyn Future<Output = Result<T>>>>>,
    pacer: Pacer,
}

/// The work's hold on the budget of the present slice.
#[derive(Clone)]
pub struct Pacer(Rc<(RefCell<Budget>, Cell<f64>)>);

impl<T> Job<T> {
    pub fn new<Work: Future<Output = Result<T>> + 'static>(
        work: impl FnOnce(Pacer) -> Work,
    ) -> Self {
        let pacer = Pacer(Rc::new((RefCell::new(Budget::of_work(0)), Cell::new(0.0))));
        Self { work: Some(Box::pin(work(pacer.clone()))), pacer }
    }

    /// Works until the budget is spent, and returns the result once there is one.
    pub fn advance(&mut self, budget: Budget) -> Result<Option<T>> {
        let Some(work) = &mut self.work else { fail!("that work is over") };
        self.pacer.0.0.replace(budget);
        let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        else {
            return Ok(None);
        };
        self.work = None;
        result.map(Some)
    }

    /// Does all of it, however long that takes.
    pub fn finish(mut self) -> Result<T> {
        loop {
            if let Some(result) = self.advance(Budget::unlimited())? {
                return Ok(result);
            }
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.pacer.0.1.get()
    }
}

impl Pacer {
    /// Counts work that was done, and waits for the next slice if this one is used up.
    pub fn spend(&self, units: u64) -> impl Future<Output = ()> {
        let budget = &self.0.0;
        budget.borrow_mut().spend(units);
        poll_fn(|_| if budget.borrow().is_spent() { Poll::Pending } else { Poll::Ready(()) })
    }

    /// Calls `work` in one slice after another, until it says that it is done.
    pub fn until_done(
        &self,
        mut work: impl FnMut(&mut Budget) -> Result<bool>,
    ) -> impl Future<Output = Result<()>> {
        poll_fn(move |_| {
            let budget = &mut *self.0.0.borrow_mut();
            while !budget.is_spent() {
                if work(budget)? {
                    return Poll::Ready(Ok(()));
                }
            }
            Poll::Pending
        })
    }

    pub fn report(&self, share: f64) {
        self.0.1.set(share);
    }
}

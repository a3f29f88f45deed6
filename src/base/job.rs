//! Long work that is written as one straight `async` block, and run a budget at a time.

use super::budget::Budget;
use super::error::{Result, fail};
use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::ops::Range;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// What a trait's method returns in place of being `async`.
pub type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = Result<T>> + 'a>>;

pub struct Job<T> {
    work: Option<BoxFuture<'static, T>>,
    slice: Rc<Slice>,
}

/// What a job and its work share.
struct Slice {
    budget: RefCell<Budget>,
    progress: Cell<f64>,
}

/// The work's hold on the budget of the present slice.
pub struct JobContext {
    slice: Rc<Slice>,
    /// The stretch of the job's progress that this work stands for.
    stretch: Range<f64>,
}

impl<T> Job<T> {
    pub fn new<Steps: Future<Output = Result<T>> + 'static>(
        work: impl FnOnce(JobContext) -> Steps,
    ) -> Self {
        let context = JobContext::unlimited();
        Self { slice: context.slice.clone(), work: Some(Box::pin(work(context))) }
    }

    /// Works until the budget is spent, and returns the result once there is one.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<Option<T>> {
        let Some(work) = &mut self.work else { fail!("that work is over") };
        std::mem::swap(budget, &mut self.slice.budget.borrow_mut());
        let polled = work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        std::mem::swap(budget, &mut self.slice.budget.borrow_mut());
        let Poll::Ready(result) = polled else { return Ok(None) };
        self.work = None;
        result.map(Some)
    }

    /// Does all of it, however long that takes.
    pub fn finish(mut self) -> Result<T> {
        loop {
            if let Some(result) = self.advance(&mut Budget::unlimited())? {
                return Ok(result);
            }
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.slice.progress.get()
    }
}

/// As [`Job::finish`], for work that borrows.
pub fn block_on<T>(work: impl AsyncFnOnce(&JobContext) -> T) -> T {
    let context = JobContext::unlimited();
    match pin!(work(&context)).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("work waits for nothing but its budget"),
    }
}

impl JobContext {
    fn unlimited() -> Self {
        let slice = Slice { budget: Budget::unlimited().into(), progress: 0.0.into() };
        Self { slice: slice.into(), stretch: 0.0..1.0 }
    }

    /// Counts work that was done, and waits for the next slice if this one is used up.
    pub fn spend(&self, units: u64) -> impl Future<Output = ()> {
        let budget = &self.slice.budget;
        budget.borrow_mut().spend(units);
        poll_fn(|_| if budget.borrow().is_spent() { Poll::Pending } else { Poll::Ready(()) })
    }

    /// Calls `work` in one slice after another, until it says that it is done.
    pub fn until_done(
        &self,
        mut work: impl FnMut(&mut Budget) -> Result<bool>,
    ) -> impl Future<Output = Result<()>> {
        poll_fn(move |_| {
            let budget = &mut *self.slice.budget.borrow_mut();
            while !budget.is_spent() {
                if work(budget)? {
                    return Poll::Ready(Ok(()));
                }
            }
            Poll::Pending
        })
    }

    pub fn report(&self, share: f64) {
        self.slice.progress.set(self.progress_at(share));
    }

    /// The pacer for a stage that stands for these shares of the work.
    pub fn stage(&self, shares: Range<f64>) -> Self {
        let stretch = self.progress_at(shares.start)..self.progress_at(shares.end);
        Self { slice: self.slice.clone(), stretch }
    }

    fn progress_at(&self, share: f64) -> f64 {
        self.stretch.start + share * (self.stretch.end - self.stretch.start)
    }
}
